-- What dbt never rebuilds. `raw` also gets a table per kind of feed, and `state` the registries of ids.
create schema state;
create schema raw;
create schema ledger;
create schema SoFlow;

create table state.warehouse (
    format integer not null,
    release varchar,  -- of corehub, when last opened for a run
    timezone varchar default 'UTC'
);

-- The contract that each `registered` table was made with.
create table state.registered (model varchar primary key, signature varchar not null);

create sequence SoFlow.LogId;
create table SoFlow.Log (
    Id bigint not null default nextval('SoFlow.LogId'),
    RunId uuid not null,
    AssetId uuid not null,
    Name varchar not null,
    Version varchar,
    Args json,
    StartDateTime timestamp not null,
    EndDateTime timestamp,
    RunTime varchar generated always as (
        to_seconds(date_sub('second', StartDateTime, EndDateTime))::varchar
    ),
    Status varchar not null,
    Message varchar,
    RowsAffected bigint
);

-- Every feed ever configured, so that one that comes back has its id and its rows again.
create table ledger.feed (
    feed_id integer not null,
    feed varchar not null,
    system varchar not null,
    kind varchar not null,
    mode varchar not null,
    options json not null,  -- the keys that its kind declares
    coverage json not null,
    expect_every interval,
    is_configured boolean not null,
    created_at timestamp not null,
    is_pulled boolean not null
);

create table ledger.delivery (
    delivery_no integer not null,  -- in order of arrival; the rows in `raw` carry it
    delivery_id uuid not null default uuid(),
    feed_id integer not null,
    kind varchar not null,
    file_name varchar not null,  -- follows the file when it is renamed
    delivered_as varchar not null,  -- its name when it was read
    stem varchar not null,  -- `v2` for `v2.csv`
    name_order varchar[] not null,  -- sorts stems naturally, `v2` before `v10`
    sha256 varchar not null,
    place integer not null,  -- a later place wins; a retried file keeps its first
    file_time timestamp not null,
    confirmed_time timestamp not null,  -- the file's time when last saved or pulled with this content
    settings_hash varchar not null,  -- a rejected file is retried when this changes
    waits_on varchar,  -- one that failed its kind's check is also retried when this state of other deliveries changes
    options json not null,  -- the feed's, when the file was read
    mode varchar not null,  -- likewise
    status varchar not null,
    message varchar,
    rows_read bigint not null default 0,
    rows_loaded bigint not null default 0,
    rows_rejected bigint not null default 0,
    columns_found varchar[],
    columns_unused varchar[],
    replaces varchar,  -- whose rows it removes by leaving them out: the 'feed', its own 'file', or null
    has_rows boolean not null default false,  -- false for a latecomer, and after cleanup
    inserted_at timestamp not null,
    retracted_at timestamp,
    asset_id uuid
);

create table ledger.problem (
    delivery_no integer not null,
    line bigint not null,
    column_name varchar,
    value varchar,
    problem varchar not null,
    outcome varchar not null
);

-- The files that the last run saw. An unchanged stamp saves reading a file again.
create table ledger.file (
    feed_id integer not null,
    file_name varchar not null,
    stamp varchar not null,
    sha256 varchar not null
);

create table ledger.destination (
    destination_id integer not null,
    name varchar not null,
    format varchar not null,
    place varchar,  -- the file or folder that it last wrote
    is_configured boolean not null
);

-- One row per table of each attempt to publish.
create table ledger.publication (
    publication_id uuid not null default uuid(),
    attempt_no integer not null,
    destination_id integer not null,
    table_name varchar not null,
    status varchar not null,
    message varchar,
    row_count bigint,
    deliveries integer[],
    fingerprint varchar,  -- of the rows, and
    stamp varchar,  -- of the destination as it was left: while both stand, nothing is written again
    inserted_at timestamp not null,
    asset_id uuid not null
);

-- The cells of rejected rows. They may be protected, so they are kept in `raw`.
create table raw._rejected (
    delivery_no integer not null,
    line bigint not null,
    record_key varchar,
    cells varchar[] not null
);

-- A loaded delivery is in force until a later one replaces it.
create view ledger.loaded as
with ordered as (
    select
        *,
        min(inserted_at) filter (replaces = 'feed') over later_of_feed as feed_replaced_at,
        min(inserted_at) filter (replaces = 'file') over later_of_file as file_replaced_at
    from ledger.delivery
    where status = 'loaded'
    window
        later_of_feed as (
            partition by feed_id, kind order by place, delivery_no rows between 1 following and unbounded following
        ),
        later_of_file as (
            partition by feed_id, kind, file_name order by place, delivery_no
            rows between 1 following and unbounded following
        )
)

select
    * exclude (feed_replaced_at, file_replaced_at),
    least(feed_replaced_at, file_replaced_at) as replaced_at,
    has_rows and replaced_at is null as is_in_force
from ordered;

-- The deliveries that took effect, for kinds that are history.
create view ledger.history as
select * from ledger.delivery
where status = 'loaded' and has_rows;

-- A name's latest delivery, while its file is still there and no later extract has superseded it.
create view ledger.present as
with latest as (
    select delivery.*, feed.feed
    from ledger.delivery
    inner join ledger.feed using (feed_id, kind)
    semi join ledger.file using (feed_id, file_name)
    where feed.is_configured
    qualify delivery_no = max(delivery_no) over (partition by feed_id, file_name)
)

select * from latest
where not exists (
    select 1 from ledger.delivery as later
    where
        later.feed_id = latest.feed_id and later.place > latest.place
        and later.status = 'loaded' and later.has_rows and later.replaces = 'feed'
        -- A gap in a series of files is reported even if a whole file follows it in the same run.
        and (latest.mode = 'replace' or (later.asset_id = latest.asset_id) is not true)
);

-- The store of the dbt snapshot of the same name. It is made here, as the models that fill it also read it.
create table state.skill_snapshot (
    id uuid not null,
    sck_id uuid not null,
    origin varchar not null,
    origin_key varchar not null,
    release_id integer not null,
    revision integer not null,
    change_type varchar not null,
    is_active boolean not null,
    name varchar not null,
    description varchar,
    payload_json varchar not null,
    attr_hash varchar not null,
    origin_hash varchar not null,
    replaced_by varchar,
    edited_by varchar,
    delivery_no integer not null,
    source_line bigint,
    created_at timestamp not null,
    dbt_scd_id varchar,
    dbt_updated_at timestamp,
    dbt_valid_from timestamp,
    dbt_valid_to timestamp
);
