#!/bin/sh
# There is nothing to compile, but DOMjudge drops the files' execute bits.
cd "$(dirname "$0")" && chmod +x run crossbox
