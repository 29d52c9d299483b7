#!/usr/bin/env python
from orderfern_site.cli import main

if __name__ == "__main__":
    main()
