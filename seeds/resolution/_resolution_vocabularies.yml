seeds:
  - name: program_spelling
    description: Short forms of programs and regions, and the federation's own names, which say nothing of a program.
    columns:
      - {name: spelling, description: "The short form. Case and punctuation do not matter."}
      - {name: meaning, description: "The name in full; empty for words that are dropped from either end of a name."}

  - name: placeholder
    description: What desks type when they do not know. Matching takes these for empty.
    config: {column_types: {value: varchar}}
    columns:
      - {name: field, description: "`name`, `birth_date` or `program`."}
      - {name: value, description: "The placeholder. Case does not matter."}

  - name: nickname
    description: Nicknames beyond the English ones that matching already knows.
    columns:
      - {name: name, description: "A given name, in the letters a to z, as PersonClean spells it."}
      - {name: nicknames, description: "What people of that name are also called, with spaces between."}
