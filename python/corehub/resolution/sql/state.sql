-- What matching remembers between runs. It is written in one transaction, and dbt never rebuilds it.
create schema if not exists state;

create table if not exists state.program_member (
    organization_id bigint not null,
    organization_uuid uuid not null,
    issued_at timestamp not null,
    program_key varchar,  -- null while the organization is away; it keeps its UUID for its return
    program_name varchar,
    region varchar,
    score double
);

create table if not exists state.program_input (signature varchar not null);

create table if not exists state.person_model (model json not null);

create table if not exists state.person_record (
    person_id bigint not null,
    fingerprint ubigint not null,
    profile_id integer not null
);

-- Records that are alike after cleaning are one profile, and are compared once.
create table if not exists state.person_profile (
    profile_id integer not null,
    profile_hash ubigint not null,
    records integer not null,
    decided_person_id bigint,  -- a record that a steward has ruled on is a profile of its own
    first_name varchar,
    first_head varchar,
    first_tail varchar,
    last_name varchar,
    last_head varchar,
    last_tail varchar,
    first_meant varchar,  -- the listed name that a rare first name may be a slip for
    first_signs integer,
    born integer,  -- yyyymmdd, which need not be a real date
    is_estimated boolean,
    gender tinyint,
    program integer,
    birth_year smallint,
    first_start smallint,  -- the first two letters, seven bits each
    last_start smallint,
    first_letters integer,
    last_letters integer,
    is_first_established boolean,
    is_last_established boolean,
    first_share float,
    last_share float,
    local_first_share float,
    local_last_share float,
    born_share float,
    local_born_share float,
    program_share float
);

-- Splink's match weight for each field; null where a side has no value.
create table if not exists state.profile_pair (
    left_id integer not null,
    right_id integer not null,
    first_name float,
    last_name float,
    birth_date float,
    gender float,
    program float,
    kin_name float,
    levels integer not null,  -- five bits for each comparison
    is_name_vague boolean not null,
    is_date_vague boolean not null
);

-- A record that goes away stays here, with no score, and so has its UUID again when it returns.
create table if not exists state.person_member (
    person_id bigint not null,
    person_uuid uuid not null,
    issued_at timestamp not null,
    score double,
    revision integer not null  -- counts up with each run that decides anything
);

create table if not exists state.retired_person (person_uuid uuid not null, person_id bigint not null);

-- The closest records of two people who may be one, and the weakest links within one.
create table if not exists state.person_doubt (
    left_person_id bigint not null,
    right_person_id bigint not null,
    probability double not null,
    first_name_evidence varchar,
    last_name_evidence varchar,
    birth_date_evidence varchar,
    gender_evidence varchar,
    program_evidence varchar,
    first_name_weight double,
    last_name_weight double,
    birth_date_weight double,
    gender_weight double,
    program_weight double
);
