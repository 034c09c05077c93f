corehub:
  target: hub
  outputs:
    hub:
      type: duckdb
      path: "{{ env_var('COREHUB_HOME', 'example') }}/warehouse.duckdb"
      threads: 1  # DuckDB already uses every core for each model
      plugins:
        - module: corehub.running.dbt_plugin
