# Prints each number that is typed in the prose of the chapters and the solutions, with its file and
# the word before it. Give it prose.tsv. Code, {{values}} and checked formulas are not typed results.
function print_numbers(    word, count, i) {
    gsub(/\{\{[^{}]*\}\}|`[^`]*`|\$\$?[^$]*\$\$?\{in=[^}]*\}|<http[^>]*>/, "_", paragraph)
    gsub(/([Pp]resets?|Press|[Kk]ey) [0-9]( (and|to) [0-9])?|Chipmunk2D|AVX2|atan2/, "_", paragraph)
    count = split(paragraph, word, " ")
    for (i = 1; i <= count; i++) if (word[i] ~ /[0-9]/) print name ": " word[i - 1] " " word[i]
    paragraph = ""
}

BEGIN { FS = "\t" }
$1 != file || $4 == "" || $3 != "text" { print_numbers() }
$1 != file { file = $1; name = substr(file, length("chapters/") + 1); is_gathered = 0 }
$4 ~ /^## .*[ {]to=/ { is_gathered = 1 }
file ~ /^chapters\/([01]|solutions)/ && $3 == "text" && !is_gathered && $4 !~ /^(\||Alt:)/ {
    sub(/^[0-9]\. /, "", $4)
    paragraph = paragraph " " $4
}
END { print_numbers() }
