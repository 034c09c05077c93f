{{ corehub.landed('has_screenings') }}
