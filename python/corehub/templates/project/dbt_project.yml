name: hub
profile: corehub

flags:
  send_anonymous_usage_stats: false
  indirect_selection: buildable  # with --select, no test reads a table that was not built
  require_ref_searches_node_package_before_root: true  # a shared name replaces no shipped model by accident

# Your models, seeds and snapshots are logged in SoFlow.Log like the shipped ones.
models:
  +pre-hook: &log_start {sql: "{{ corehub.log_start() }}", transaction: false}
  +post-hook: &log_end {sql: "{{ corehub.log_end() }}", transaction: false}

seeds:
  +pre-hook: *log_start
  +post-hook: *log_end

snapshots:
  +pre-hook: *log_start
  +post-hook: *log_end
