-- The records that are new, altered, ruled on or gone since the last run.
create or replace temp table decided as
select person_id, bit_xor(hash(concat_ws(' ', left_person_id, right_person_id, is_same, turn))) as rulings
from (select *, unnest([left_person_id, right_person_id]) as person_id from decisions)
group by person_id;

create or replace temp table changes as
with fingerprints as (
    select
        person_id,
        hash(
            hash(first_name, birth_date, gender) // 3, hash(last_name, birth_date_text, program) // 5,
            is_birth_date_estimated, rulings
        ) as fingerprint
    from people
    left join decided using (person_id)
)

select person_id, fingerprints.fingerprint, stored.profile_id as former_profile_id
from fingerprints
full join state.person_record as stored using (person_id)
where fingerprints.fingerprint is distinct from stored.fingerprint;
