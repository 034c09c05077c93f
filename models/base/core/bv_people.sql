{{ corehub.landed('people') }}
