models:
  - name: diffusion_ref
    description: One row per feed that was ever configured.
    columns:
      - {name: diffusion_id, description: "The feed's id; in Core, its SourceId."}
      - {name: diffusion_name, description: "The feed's name."}
      - {name: source_system, description: The system that it comes from.}
      - {name: kind, description: "The kind of feed, which decides its columns."}
      - {name: target_table, description: The table that its rows land in.}
      - {name: mode, description: "`upsert` if files add to each other; `replace` if the latest is the whole truth."}
      - name: is_configured
        description: False once it has been taken out of the configuration; its rows are then hidden.

  - name: diffusion_crt
    description: "One row per delivery: one version of one file of a feed. It says whether the file was integrated and, if not, why."
    columns:
      - {name: diffusion_id_seq, description: "The delivery's id; in Core, DeliveryId."}
      - {name: diffusion_id, description: The feed.}
      - {name: file_name, description: "The file's name in the feed's folder."}
      - {name: sha256, description: A fingerprint of its content.}
      - {name: status, description: "`loaded`, `rejected` or `retracted`."}
      - name: message
        description: "Why it was rejected and what to do; or a note, such as the columns that were not used."
      - {name: rows_read, description: "How many rows it has: those loaded plus those rejected."}
      - {name: rows_loaded, description: How many rows were accepted.}
      - {name: rows_rejected, description: How many were not.}
      - {name: valid_from, description: "When it was read, in UTC."}
      - {name: valid_to, description: When it was superseded or retracted; 9999-12-31 until then.}
      - {name: inserted_date, description: "When this row was written, in UTC."}
      - {name: AssetId, description: "{{ doc('asset_id') }}"}
      - name: file_time
        description: The earlier of when the file was saved and when it was first seen; or when it was pulled.
      - {name: columns_unused, description: "The file's columns that were not used."}

  - name: row_problem
    description: One row per row or value that could not be loaded as it was.
    columns:
      - {name: diffusion_id_seq, description: The delivery.}
      - {name: line, description: "{{ doc('source_line') }}"}
      - {name: column_name, description: "The column, if the problem is one value."}
      - {name: value, description: The value as delivered. Never shown for a kind that has protected columns.}
      - {name: problem, description: What is wrong.}
      - name: outcome
        description: "`rejected` (the row did not load), `nulled` (it loaded without the value) or `superseded` (a later row won)."
