{{ corehub.landed('race_release_dates') }}
