{{ corehub.landed('match_decisions') }}
