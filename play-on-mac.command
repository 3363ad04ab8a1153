#!/bin/sh
# Double-click this file on a Mac. It sets Huetable up on first use, and starts it.
sh "$(dirname "$0")/scripts/run" "$@" && exit
status=$?
printf 'Press Return to close this window. '
read -r _
exit $status
