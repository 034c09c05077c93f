models:
  - name: integration_ref
    description: One row per destination that was ever configured.
    columns:
      - {name: integration_id, description: "The destination's id."}
      - {name: integration_name, description: "The destination's name."}
      - {name: destination_system, description: "Its format: `duckdb`, `parquet`, `csv` or `postgres`."}
      - {name: is_configured, description: False once it has been taken out of the configuration.}

  - name: integration_crt
    description: >-
      One row per table that a run published, or could not. A run that finds a destination up to date adds no row.
    columns:
      - {name: integration_id_seq, description: "The row's id."}
      - {name: integration_id, description: The destination.}
      - {name: table_name, description: "The table's name there."}
      - {name: row_count, description: How many rows were published.}
      - {name: status, description: "`published`, `failed`, or `skipped` when --select left part of it unbuilt."}
      - {name: message, description: Why it was not published.}
      - {name: valid_from, description: "When readers got it, in UTC."}
      - name: valid_to
        description: When the next publication replaced it; 9999-12-31 until then. If it was not published, valid_from.
      - {name: inserted_date, description: "When this row was written, in UTC."}
      - {name: AssetId, description: "{{ doc('asset_id') }}"}
      - {name: deliveries, description: "The deliveries that fed it, each a `diffusion_id_seq`."}

sources:
  - name: outgoing
    schema: ledger
    description: The hub's own books of what it published. Read them through the Datahub models.
    tables:
      - {name: destination, description: Every destination that was ever configured.}
      - {name: publication, description: Every table of every attempt to publish.}
