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

destinations:
  analysts: {format: parquet, models: [daily_records]}
