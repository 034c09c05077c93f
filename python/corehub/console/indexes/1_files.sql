-- Each file here is run once on a new copy of the warehouse, in order. It does the joining, counting and sorting, so
-- that a page reads a few neighbouring rows however large the warehouse is.
create table indexes.total (subject varchar, total bigint);

create table indexes.problem as
select *, row_number() over (partition by delivery_no order by line, column_name) as position
from ledger.problem
order by delivery_no, position;

create table indexes.delivery as
select
    delivery.*,
    feed.feed,
    feed.system,
    log.RunId as run_id,
    coalesce(problems.problems, 0) as problems,
    present.delivery_no is not null as is_present,
    loaded.replaced_at,
    first_value(delivery.delivery_id) over (
        partition by delivery.feed_id, delivery.file_name order by delivery.delivery_no desc
    ) as latest_version
from ledger.delivery
inner join ledger.feed on delivery.feed_id = feed.feed_id
left join SoFlow.Log as log on delivery.asset_id = log.AssetId
left join ledger.present on delivery.delivery_no = present.delivery_no
left join ledger.loaded on delivery.delivery_no = loaded.delivery_no
left join (select delivery_no, count(*) as problems from ledger.problem group by all) as problems
    on delivery.delivery_no = problems.delivery_no;

create table indexes.traceable as
select distinct schema_name || '.' || table_name as name
from duckdb_columns()
where
    database_name = current_database()
    and schema_name not in ('raw', 'state', 'ledger', 'base', 'transformation', 'integration', 'SoFlow', 'Datahub')
    and (column_name in ('AssetId', 'DeliveryId', 'delivery_id') or (schema_name, table_name) = ('interface', 'person'));
