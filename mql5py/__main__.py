from mql5py.cli import main

raise SystemExit(main())
