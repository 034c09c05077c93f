models:
  - name: landing
    description: "Reads every new file in the inbox and the cache into the ledger. One row per feed, with its totals so far."
    columns:
      - {name: feed, description: "{{ doc('feed') }}"}
      - {name: deliveries, description: How many deliveries the feed has had.}
      - {name: rows_loaded, description: How many rows they loaded.}

  - name: landed_days
    description: "One row per delivery, kind of data and event day, for every kind of feed that declares an `event_date`."
    config: {materialized: table}
    columns:
      - {name: delivery_no, description: "The delivery's number, in order of arrival."}
      - {name: data_kind, description: "The kind of data, such as a screening's discipline."}
      - {name: event_date, description: "The day. Empty for rows whose date is missing or unreadable."}
      - {name: current_records, description: How many of the rows are still their record's current version.}
      - {name: has_unreadable_date, description: Whether one of the rows has a date that could not be read.}

sources:
  - name: ledger
    description: The hub's own books, which no rebuild touches. Read them through the Datahub models.
    tables:
      - {name: feed, description: Every feed that was ever configured.}
      - {name: delivery, description: Every version of every file that was read.}
      - {name: loaded, description: "The deliveries that loaded, and whether a later one has replaced each."}
      - {name: history, description: "The deliveries that took effect, with the options that they were read with."}
      - {name: present, description: The latest delivery of each file that is still in the inbox and not superseded.}
      - {name: problem, description: Every row or value that could not be loaded as it was.}

  - name: SoFlow
    description: The run log.
    tables:
      - name: Log
        description: One row per run, named SoFlow, and one per process in it. Failed tests are listed too.
        columns:
          - {name: Id, description: "The row's number, in order of starting."}
          - {name: RunId, description: The run.}
          - {name: AssetId, description: "The process. For the run's own row it equals RunId."}
          - {name: Name, description: "The model, seed, snapshot, pull, publication or failed test."}
          - {name: Version, description: The release of corehub.}
          - {name: Args, description: "The selection and the options, as JSON."}
          - {name: StartDateTime, description: "When it started, in UTC."}
          - {name: EndDateTime, description: "When it ended, in UTC. Empty if it never did."}
          - {name: RunTime, description: "How long it took, as HH:MM:SS."}
          - {name: Status, description: "Running, Completed, Failed, Skipped, or Aborted if the run was killed."}
          - {name: Message, description: Why it failed.}
          - name: RowsAffected
            description: "How many rows it wrote, where known; for a test, how many broke the rule."
