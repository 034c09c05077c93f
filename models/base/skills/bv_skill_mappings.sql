{{ corehub.history('skill_mappings') }}
