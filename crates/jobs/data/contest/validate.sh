#!/bin/sh
# The input validator. It has no use for flags.
exec "$(dirname "$0")/crossbox" judge PROBLEM --protocol kattis
