create or replace temp table gone as
select person_id from changes where fingerprint is null
union all
-- Training starts from no records, so it cannot tell which have gone.
select person_id from state.person_member
where getvariable('was_trained') and score is not null and person_id not in (select person_id from changes);

set variable revision = (select coalesce(max(revision), 0) + 1 from state.person_member);

update state.person_member set score = null where person_id in (select person_id from gone);

create or replace temp table retired as
select previous_uuid, arg_min(cluster_uuid, member_id) as cluster_uuid, arg_min(new.issued_at, member_id) as issued_at
from members
inner join cluster_uuids as new using (cluster_id)
anti join cluster_uuids as kept on members.previous_uuid = kept.cluster_uuid
where previous_uuid is not null
group by previous_uuid;

-- A redirect follows the records, so it stays right through later merges and splits.
insert into state.retired_person
select person_uuid, person_id from state.person_member where person_uuid in (select previous_uuid from retired);

update state.person_member
set person_uuid = retired.cluster_uuid, issued_at = retired.issued_at
from retired
where person_uuid = retired.previous_uuid and score is null;

delete from state.person_member where person_id in (select member_id from members);

insert into state.person_member
select member_id, cluster_uuid, cluster_uuids.issued_at, score, getvariable('revision')
from members
inner join cluster_uuids using (cluster_id);

delete from state.person_doubt
where
    left_person_id in (select member_id from members union all select person_id from gone)
    or right_person_id in (select person_id from gone);

insert into state.person_doubt by name select * from doubts;
