from phase10_service.cli import main

main()
