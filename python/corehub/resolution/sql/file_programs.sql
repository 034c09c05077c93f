create temp macro seed(name) as table
from read_csv(getvariable('seeds') || '/' || name || '.csv', header = true, all_varchar = true);

create temp table program_spellings as from seed('resolution/program_spelling');
create temp table placeholders as from seed('resolution/placeholder');
create temp table nicknames as from seed('resolution/nickname');
create temp table genders as select spelling, gender from seed('gender_spelling');

create temp table programs as
select row_number() over () as organization_id, program as name, region, false as is_listed, count(*) as people
from incoming
where program is not null
group by program, region;
