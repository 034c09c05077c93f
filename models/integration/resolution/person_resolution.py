from corehub.resolution.hub import resolve_people


def model(dbt, session):
    dbt.config(materialized="table")
    return resolve_people(
        session,
        records=dbt.ref("core_person"),
        programs=dbt.ref("program_resolution"),
        rulings=dbt.ref("person_decision"),
        nicknames=dbt.ref("nickname"),
        placeholders=dbt.ref("placeholder"),
    )
