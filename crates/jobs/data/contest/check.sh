#!/bin/sh
# The output validator: run INPUT ANSWER FEEDBACK_DIR < OUTPUT
exec "$(dirname "$0")/crossbox" judge PROBLEM --protocol kattis "$@"
