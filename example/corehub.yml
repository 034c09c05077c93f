# Every person in this example is fictitious.
timezone: America/New_York

feeds:
  # A sports federation, where the same athlete is typed in again at every event.
  programs:
    kind: organizations
    system: Program directory
  texas_roster:
    kind: people
    system: Legacy roster
    columns: {record_id: Member No}
  games:
    kind: gms_entries
    system: GMS
    coverage: {rule: event_dates, from: 2025-01-01, settles_after_days: 14}
  screenings:
    kind: has_screenings
    system: HAS
    date_order: mdy
    metrics: [BMI, Shoes fit]
    coverage: {rule: file_period, settles_after_days: {default: 1, Fit Feet: 2}}
  decisions:
    kind: match_decisions
    system: Stewards

  # A training platform with two vocabularies. Coaching sends deltas; Care sends its whole list each time.
  coaching_skills:
    kind: skills
    origin: Coaching
    release_dates: {v1: 2024-01-15, v2: 2024-09-01, v3: 2025-03-01, v4: 2025-10-01}
  care_skills:
    kind: skills
    origin: Care
  skill_edits:
    kind: skill_edits
  job_roles:
    kind: skill_mappings
    origin: Coaching
    target: job_role
    release: v1
  courses:
    kind: skill_mappings
    origin: Care
    target: training_element
    mode: replace
  badges:
    kind: skill_mappings
    origin: Care
    target: badge
    release: 2025-06
  earned_skills:
    kind: skill_mappings
    origin: Coaching
    target: person

  # A university with a Slate instance per school. A real one gives each feed a `url`, and the workbook a `box`.
  tuf_person: {kind: slate_person, instance: tuf}
  tuf_application: {kind: slate_application, instance: tuf}
  tuh_person: {kind: slate_person, instance: tuh}
  tuh_application: {kind: slate_application, instance: tuh}
  tup_person: {kind: slate_person, instance: tup}
  tup_application: {kind: slate_application, instance: tup}
  tuv_person: {kind: slate_person, instance: tuv}
  tuv_application: {kind: slate_application, instance: tuv}
  tug_person:
    kind: slate_person
    instance: tug
    extra_columns: {gpa: open, first_generation: protected}
  tug_application: {kind: slate_application, instance: tug}
  release_dates: {kind: race_release_dates}

destinations:
  deans:
    format: duckdb
    models: [slate_person, slate_application, slate_refresh]
    owner: Admissions office
    description: Applicants of every school, with race masked until its release date.
  board: {format: csv, models: [daily_records]}
