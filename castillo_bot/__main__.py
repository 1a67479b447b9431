from castillo_bot.cli import main

raise SystemExit(main())
