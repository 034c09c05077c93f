from corehub.cli import main

main()
