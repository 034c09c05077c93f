seeds:
  - name: gender_spelling
    description: How sources write gender. Words that are not listed pass into Core as they are.
    columns:
      - {name: spelling, description: "The word, in lower case.", data_tests: [unique]}
      - {name: gender, description: What Core stores; empty for words that mean unknown.}

  - name: role_spelling
    description: How sources write roles. Roles that are not listed pass into Core with the type Other.
    columns:
      - {name: spelling, description: "The role in lower case, without spaces or punctuation.", data_tests: [unique]}
      - {name: role_name, description: What Core calls it.}
      - {name: role_type, description: The group of roles that it belongs to.}

  - name: country_alias
    description: Everyday names of countries that ISO 3166 does not list.
    columns:
      - {name: spelling, description: The name.}
      - {name: country_code, description: "The country's two-letter code."}
