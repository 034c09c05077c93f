from corehub.countries import country_spellings


def model(dbt, session):
    dbt.config(materialized="table")
    return country_spellings()
