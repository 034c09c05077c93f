name: corehub
profile: corehub
require-dbt-version: [">=1.11.0", "<1.12.0"]

test-paths: [tests/dbt]
clean-targets: [target]

flags:
  send_anonymous_usage_stats: false
  indirect_selection: buildable  # with --select, no test reads a table that was not built

on-run-start: "{{ corehub.log_run_start() }}"
on-run-end: "{{ corehub.log_run_end() }}"

models:
  corehub:
    # Outside the transaction, so that a process is in the log even if it fails or is killed.
    +pre-hook: &log_start {sql: "{{ corehub.log_start() }}", transaction: false}
    +post-hook: &log_end {sql: "{{ corehub.log_end() }}", transaction: false}
    +meta: {owner: Data team}  # whom the docs say to ask
    base:
      +schema: base
    transformation:
      +schema: transformation
    integration:
      +schema: integration
      +materialized: table
      core:
        +schema: Core
        +materialized: registered
        +contract: {enforced: true}
      datahub:
        +schema: Datahub
        +materialized: view
      skills:
        +materialized: view
        +tags: skills
        refdef:
          +schema: RefDef
    interface:
      +schema: interface
      +materialized: table
      +access: public
      +contract: {enforced: true}
      skills:
        +materialized: view  # as tables, they would copy every release in every run
        +tags: skills

seeds:
  corehub:
    +schema: vocabulary
    +meta: {owner: Data team}
    +pre-hook: *log_start
    +post-hook: *log_end

snapshots:
  +meta: {owner: Data team}
  +pre-hook: *log_start
  +post-hook: *log_end
