{{ corehub.history('skills') }}
