{{ corehub.landed('gms_entries') }}
