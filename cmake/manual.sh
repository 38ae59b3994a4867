#!/bin/sh
# manual.sh CANDY PAGE: makes PAGE.gz from the help of the command and of each of its subcommands.
set -eu

if [ "$1" = --version ]; then # From here on, help2man is asking.
  exec "$CANDY" --version
elif [ "$1" = --help ]; then
  "$CANDY" --help | sed 's/^Commands:$/*Commands*/; s/^Examples:$/*Examples*/; s/^Exit status:$/*Exit status*/'
  for command in $("$CANDY" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
    printf '\n*candy %s*\n\n' "$command"
    "$CANDY" "$command" --help |
      sed 's/^Usage: /\n/; s/^Options:$/Flags:/; s/^Examples:$/For example:/; s/^  candy /  $ candy /'
  done
else
  CANDY=$1 help2man --no-info --name "solve the candy donation game and its relatives" \
    --output "$2" "$0"
  gzip -9nf "$2"
fi
