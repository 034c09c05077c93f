packages:
  - local: .corehub/package  # a link to the installed corehub, made by `corehub init --project` and `corehub run`
