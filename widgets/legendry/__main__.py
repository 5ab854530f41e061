from legendry.cli.main import main

main()
