# Destinations are named in corehub.yml, so `corehub docs` adds their exposures to the site.
exposures:
  - name: console
    label: Operators' console
    type: application
    description: "`corehub serve`, where operators follow runs and files, stewards review matches, and editors keep skills."
    owner: {name: Data team}
    depends_on:
      - ref('feed_coverage')
      - ref('match_review')
      - ref('person')
      - ref('skill')
      - ref('skill_change')
      - ref('skill_origin_summary')
