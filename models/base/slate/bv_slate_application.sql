{{ corehub.landed('slate_application') }}
