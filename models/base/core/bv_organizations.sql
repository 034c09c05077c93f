{{ corehub.landed('organizations') }}
