# Prints the reply of `ask check` for a terminal. `form` is the file that was judged.

function plain(text) {
    gsub(/\\\\/, "\001", text)
    gsub(/\\[nt]/, " ", text)
    gsub(/\001/, "\\", text)
    return text
}

function show(label, key) { if ((part, key) in said) printf "  %-9s %s\n", label, said[part, key] }

NR > 1 {
    said[$2, $3] = plain($4)
    if ($2 > parts) parts = $2
}

END {
    print said[0, "headline"]
    for (part = 1; part <= parts; part++) {
        verdict = said[part, "verdict"]
        if (verdict == "") continue
        place = said[part, "line"] > 0 ? form ":" said[part, "line"] ": " : ""
        printf "\n%s%s%s\n", place, verdict == "open" ? "" : verdict ": ", said[part, "text"]
        is_goal = said[part, "kind"] == "goal"
        show(is_goal ? "predicted" : "yours", "read")
        if (verdict == "wrong") show("true", "truth")
        show(verdict == "open" ? "note" : is_goal ? "result" : "mistake", "details")
        show("because", "because")
    }
}
