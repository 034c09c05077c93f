timezone: UTC  # decides what "today" is, such as America/New_York

# Each feed reads the files in inbox/<its name>/.
feeds:
  # roster:
  #   kind: people
  #   system: Club roster
  #   columns: {birth_date: Born}  # ours: theirs, where the names differ

# What readers get, under published/.
destinations:
  # board: {format: csv, models: [people_served]}
