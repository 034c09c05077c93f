{# The whole of a mapping table: a row for each snapshot that a mapping to this kind of target holds for. #}
{% macro skill_mapping_table(target) -%}
    select
        {{ corehub.derived_id(['snapshots.id', 'mappings.target', 'mappings.target_id']) }} as id,
        snapshots.sckId,
        snapshots.id as sckSnapshotId,
        mappings.target_id as targetId,
        mappings.relation,
        mappings.delivery_id as DeliveryId,
        mappings.source_line as SourceLine
    from {{ ref('corehub', 'skill_mapping') }} as mappings
    inner join {{ ref('corehub', 'refdef_sck_snapshot') }} as snapshots
        on mappings.sck_id = snapshots.sckId
        and {{ corehub.skill_turn('snapshots.refDefReleaseId', 'snapshots.revision') }}
            between mappings.starts_at and mappings.ends_at - 1
    where mappings.target = {{ corehub.text(target) }}
{%- endmacro %}
