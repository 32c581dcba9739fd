from deepstruct.cli import main

raise SystemExit(main())
