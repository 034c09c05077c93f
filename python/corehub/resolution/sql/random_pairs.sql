-- Profiles are numbered by a hash of their content, so these are as good as random, and the same every time.
create or replace temp table random_pairs as
with drawn as (
    select (hash(draw) % size)::integer as left_id, (hash(-draw - 1) % size)::integer as right_id
    from range(getvariable('pairs')) as draws (draw), (select count(*)::ubigint as size from state.person_profile)
)

select * from drawn where left_id <> right_id;
