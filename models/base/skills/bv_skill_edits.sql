{{ corehub.history('skill_edits') }}
