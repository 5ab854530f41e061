from legendry.cli import main

main()
