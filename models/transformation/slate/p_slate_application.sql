-- Not materialized, so that each step reads only the columns that it needs.
with applications as not materialized (
    select
        applications.* exclude (school),
        feeds.instance,
        feeds.open_columns,
        feeds.protected_columns,
        coalesce(applications.school, feeds.default_school) as school
    from {{ ref('bv_slate_application') }} as applications
    inner join {{ ref('p_slate_feed') }} as feeds on applications.feed_id = feeds.feed_id
),

terms as (
    select distinct
        school,
        term
    from applications
),

stated_dates as (
    select
        {{ corehub.slate_pattern('school') }} as school_pattern,
        {{ corehub.slate_pattern('term') }} as term_pattern,
        release_date
    from {{ ref('bv_box_slate_race_release_dates') }}

    union all

    -- A line that could not be read may have put off any term that it names.
    select
        '.*' as school_pattern,
        {{ corehub.slate_pattern('cell') }} as term_pattern,
        null as release_date
    from {{ ref('bv_slate_rejected_row') }}, unnest(cells) as named (cell)
    where kind = 'race_release_dates'
),

dated_terms as (
    select
        terms.school,
        terms.term,
        -- Of two dates the later counts, and one that is not known may be later still.
        case when count(stated_dates.release_date) = count(*) then max(stated_dates.release_date) end as release_date
    from terms
    inner join stated_dates
        on
            regexp_full_match({{ corehub.slate_spelling('terms.school') }}, stated_dates.school_pattern)
            and regexp_full_match({{ corehub.slate_spelling('terms.term') }}, stated_dates.term_pattern)
    group by terms.school, terms.term
)

select
    applications.instance,
    applications.application_id,
    applications.person_id,
    applications.term,
    applications.school,
    applications.program,
    applications.round,
    applications.status,
    applications.decision,
    applications.submitted_date,
    dated_terms.release_date as race_release_date,
    {{ corehub.slate_extra('applications.extra', 'applications.open_columns') }} as open_extra,
    {{ corehub.slate_extra('applications.extra', 'applications.protected_columns') }} as protected_extra,
    applications.feed_id,
    applications.delivery_id,
    applications.source_line
from applications
left join dated_terms on applications.school = dated_terms.school and applications.term = dated_terms.term
