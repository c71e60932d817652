from barnyard.cli import main

main()
