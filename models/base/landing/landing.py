from corehub.landing import land


def model(dbt, session):
    dbt.config(materialized="table")
    return land(session)
