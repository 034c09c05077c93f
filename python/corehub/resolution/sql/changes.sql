create or replace temp table decided as
select person_id, bit_xor(hash(concat_ws(' ', left_person_id, right_person_id, is_same, turn))) as rulings
from (select *, unnest([left_person_id, right_person_id]) as person_id from decisions)
group by person_id;

create or replace temp view fingerprints as
-- Hashed twice, or one change made to two records would cancel out in a checksum.
select person_id, hash(hash(person_id, version, rulings)) as fingerprint
from people
left join decided using (person_id);

-- Checksums over runs of ids are far cheaper than a join, and say where to look.
create or replace temp table changed_runs as
select person_id >> 8 as run
from (select * from fingerprints union all select person_id, fingerprint from state.person_record)
group by run
having bit_xor(fingerprint) <> 0;

-- The records that are new, altered, ruled on or gone since the last run.
create or replace temp table changes as
select person_id, given.fingerprint, stored.profile_id as former_profile_id
from (from fingerprints where person_id >> 8 in (from changed_runs)) as given
full join (from state.person_record where person_id >> 8 in (from changed_runs)) as stored using (person_id)
where given.fingerprint is distinct from stored.fingerprint;
