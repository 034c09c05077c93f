{{ corehub.landed('slate_person') }}
