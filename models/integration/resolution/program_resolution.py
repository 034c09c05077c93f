from corehub.resolution.hub import resolve_programs


def model(dbt, session):
    dbt.config(materialized="table")
    return resolve_programs(
        session,
        organizations=dbt.ref("core_organization"),
        people=dbt.ref("core_person"),
        spellings=dbt.ref("program_spelling"),
    )
