select
    lower(table_schema || '.' || table_name) as key,
    {'type': table_type, 'database': table_catalog, 'schema': table_schema, 'name': table_name} as metadata,
    list({'name': column_name, 'type': data_type, 'index': ordinal_position} order by ordinal_position) as columns
from information_schema.tables
inner join information_schema.columns using (table_catalog, table_schema, table_name)
where table_catalog = current_database()
group by all
